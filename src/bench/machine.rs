//! The machine that a benchmark ran on.

use serde::{Deserialize, Serialize};

use crate::raster::Kernels;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Machine {
    pub(super) cpu: String,
    pub(super) cores: usize,
    /// The operating system and the architecture.
    pub(super) system: String,
    /// The highest level of vector instructions that the machine has.
    pub(super) kernels: String,
    /// The version of the engine.
    modex: String,
}

impl Machine {
    pub(super) fn detect() -> Self {
        Self {
            cpu: cpu_name(),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            system: format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
            kernels: Kernels::default().to_string(),
            modex: env!("CARGO_PKG_VERSION").into(),
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn cpu_name() -> String {
    /// These leaves of `cpuid` spell the name, four letters to a register.
    const BRAND_LEAVES: [u32; 3] = [0x8000_0002, 0x8000_0003, 0x8000_0004];
    let mut name = Vec::new();
    for leaf in BRAND_LEAVES {
        let answer = std::arch::x86_64::__cpuid(leaf);
        for register in [answer.eax, answer.ebx, answer.ecx, answer.edx] {
            name.extend(register.to_le_bytes());
        }
    }
    String::from_utf8_lossy(&name).trim_matches(['\0', ' ']).to_owned()
}

#[cfg(not(target_arch = "x86_64"))]
fn cpu_name() -> String {
    std::env::consts::ARCH.into()
}
