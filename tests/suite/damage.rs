//! Every parser, on damaged copies of good input. `fuzz/run.sh` does the same for longer.

use fastrand::Rng;

use crate::support::Folder;
use crate::support::parsers::PARSERS;

const EXTREMES: [&str; 9] =
    ["0", "-1", "513", "2147483647", "-2147483648", "4294967295", "1e308", "nan", ""];

fn damage(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(..9));
    match rng.u8(..6) {
        0 => bytes.truncate(start),
        1 => _ = bytes.drain(start..end),
        2 => _ = bytes.splice(start..start, bytes[start..end].to_vec()),
        3 => bytes[start..end].fill(rng.choice([0, 0x7f, 0x80, 0xff]).unwrap()),
        _ => {
            let first =
                start + bytes[start..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(first..first + digits, rng.choice(EXTREMES).unwrap().bytes());
        }
    }
}

#[test]
fn good_input_is_accepted_and_damaged_input_never_panics() {
    for parser in PARSERS {
        let folder = Folder::new();
        let seeds = (parser.seeds)();
        let mut rng = Rng::with_seed(1994);
        for (number, seed) in seeds.iter().enumerate() {
            assert!((parser.feed)(seed, &folder.path("")), "{} seed {number}", parser.name);
        }
        for _ in 0..150 {
            let mut bytes = rng.choice(&seeds).unwrap().clone();
            for _ in 0..rng.u8(1..3) {
                damage(&mut rng, &mut bytes);
            }
            (parser.feed)(&bytes, &folder.path(""));
        }
    }
}
