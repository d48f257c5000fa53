# All that runs in real mode, and the ways into and out of 32-bit protected mode.
# Every segment starts at the program, so an address means the same in both modes.

.set CODE_32, 0x08
.set DATA_32, 0x10
.set CODE_16, 0x18
.set DATA_16, 0x20

.section .stub, "awx"
.global start, real_stack_end, call_real_mode, registers, real_target, own_segment, process_segment
.global timer_count, owed_bios_ticks, bios_timer, real_timer, refuse_disk_error
.global scan_codes, scan_codes_end

.code16
# Until the processor is known, only an 8086's instructions are used.
start:
    push %cs
    pop %ds
    mov %cs, own_segment
    mov %es, process_segment

    # An 8086 keeps the top four flags set, and a 286 keeps them clear.
    pushf
    mov $0x7000, %ax
    push %ax
    popf
    pushf
    pop %ax
    popf
    mov $needs_386, %dx
    test $0x8000, %ax
    jnz refuse
    test $0x7000, %ax
    jz refuse

    smsw %ax
    mov $needs_real_mode, %dx
    test $1, %al
    jz fill_tables
refuse:
    mov $0x09, %ah
    int $0x21
    mov $0x4c01, %ax
    int $0x21

fill_tables:
    movzwl own_segment, %eax
    shl $4, %eax
    .irp segment, CODE_32, DATA_32, CODE_16, DATA_16
    or %eax, segments + \segment + 2
    .endr
    add %eax, segments_pointer + 2
    add %eax, gates_pointer + 2

to_protected_mode:
    cli
    lgdtl %cs:segments_pointer
    lidtl %cs:gates_pointer
    mov %cr0, %eax
    or $1, %al
    mov %eax, %cr0
    ljmp $CODE_32, $in_protected_mode

.code32
in_protected_mode:
    mov $DATA_32, %eax
    .irp segment, ds, es, fs, gs, ss
    mov %ax, %\segment
    .endr
    mov protected_stack, %esp
    jmp *resume_at

enter_rust:
    # DOS may have left the flag of a nested task set, with which no interrupt could return.
    pushl $0
    popfl
    mov $image_end, %edi
    mov $heap_start, %ecx
    sub %edi, %ecx
    xor %eax, %eax
    rep stosb
    call main

# Calls the handler at real_target as an interrupt would, with the values in `registers`.
call_real_mode:
    pushfl
    pushal
    cli
    mov %esp, protected_stack
    movl $back_from_real_mode, resume_at
    ljmp $CODE_16, $leave_protected_mode
back_from_real_mode:
    popal
    popfl
    ret

.code16
leave_protected_mode:
    # Real mode keeps the limits of the last segments that were loaded.
    mov $DATA_16, %ax
    .irp segment, ds, es, fs, gs, ss
    mov %ax, %\segment
    .endr
    mov %cr0, %eax
    and $0xfe, %al
    mov %eax, %cr0
    ljmp *%cs:real_entry
in_real_mode:
    mov %cs, %ax
    mov %ax, %ss
    mov $real_stack_end, %esp
    lidtl %cs:vectors_pointer
    mov %cs:registers, %ax
    mov %cs:registers + 2, %bx
    mov %cs:registers + 4, %cx
    mov %cs:registers + 6, %dx
    mov %cs:registers + 8, %di
    mov %cs:registers + 10, %ds
    mov %cs:registers + 12, %es
    sti
    pushf
    cli
    lcall *%cs:real_target
    mov %ax, %cs:registers
    mov %bx, %cs:registers + 2
    setc %cs:registers + 14
    jmp to_protected_mode

# While DOS runs, the fast timer is counted here, and the BIOS gets its usual share of it.
real_timer:
    incl %cs:timer_count
    addw ${TIMER_DIVISOR}, %cs:bios_phase
    jc 1f
    push %ax
    mov $0x20, %al
    out %al, $0x20
    pop %ax
    iret
1:  ljmp *%cs:bios_timer

# This answers "Fail" for the user, who could not see DOS's question.
refuse_disk_error:
    mov $3, %al
    iret

.code32
on_timer:
    push %eax
    incl timer_count
    addw ${TIMER_DIVISOR}, bios_phase
    adcl $0, owed_bios_ticks
end_interrupt:
    mov $0x20, %al
    out %al, $0x20
    pop %eax
ignore:
    iretl

on_keyboard:
    push %eax
    push %ebx
    in $0x60, %al
    movzbl scan_codes_end, %ebx
    mov %al, scan_codes(%ebx)
    incb scan_codes_end
    pop %ebx
    jmp end_interrupt

# The compiler may use BSWAP, which came with the 486. So it is done here, and any other is a fault.
on_invalid_instruction:
    pushal
    mov 32(%esp), %eax
    movzwl (%eax), %eax
    sub $0xc80f, %eax
    test $~0x700, %eax
    jnz on_fault
    # The instruction's last three bits number the register, and PUSHAL has put number 0 highest.
    shr $6, %eax
    neg %eax
    lea 28(%esp, %eax), %eax
    rolw $8, (%eax)
    roll $16, (%eax)
    rolw $8, (%eax)
    addl $2, 32(%esp)
    popal
    iretl

on_fault:
    mov $heap_start, %esp
    cld
    call crash

.balign 8
segments:
    .quad 0
    .quad 0x00cf9a000000ffff
    .quad 0x00cf92000000ffff
    .quad 0x00009a000000ffff
    .quad 0x000092000000ffff
# The timer and the keyboard stay on vectors 8 and 9, where the BIOS has them. Vector 2 is the NMI,
# and 15 is what the interrupt controller gives when it has lost an interrupt.
gates:
    .irp handler, on_fault, on_fault, ignore, on_fault, on_fault, on_fault, on_invalid_instruction, on_fault, on_timer, on_keyboard, on_fault, on_fault, on_fault, on_fault, on_fault, ignore
    .word \handler, CODE_32, 0x8e00, 0
    .endr
gates_end:

segments_pointer:
    .word gates - segments - 1
    .long segments
gates_pointer:
    .word gates_end - gates - 1
    .long gates
vectors_pointer:
    .word 0x3ff
    .long 0

.balign 4
real_entry: .word in_real_mode
own_segment: .word 0
resume_at: .long enter_rust
protected_stack: .long heap_start
real_target: .long 0
bios_timer: .long 0
timer_count: .long 0
owed_bios_ticks: .long 0
registers: .space 16
process_segment: .word 0
bios_phase: .word 0
scan_codes_end: .byte 0
scan_codes: .space 256

needs_386:
    .ascii "This game needs a 386 or a later processor.\r\n$"
needs_real_mode:
    .ascii "This game cannot run under EMM386 or Windows.\r\n"
    .ascii "Restart the machine, and hold Shift or press F5 as DOS starts.\r\n$"

.balign 16
    .space 2048
real_stack_end:
.text
