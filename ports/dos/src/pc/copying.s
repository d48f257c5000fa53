# These take the place of the compiler's own, which move a word in a loop. A string instruction is
# several times as fast on a 386.

.text
.global memcpy, memmove
memcpy:
memmove:
    push %esi
    push %edi
    mov 12(%esp), %edi
    mov 16(%esp), %esi
    mov 20(%esp), %ecx
    mov %edi, %eax
    sub %esi, %eax
    cmp %ecx, %eax
    jb 1f
    mov %ecx, %eax
    shr $2, %ecx
    rep movsl
    mov %eax, %ecx
    and $3, %ecx
    rep movsb
    jmp 2f
    # The target starts inside the source, so the copy goes backward.
1:  lea -1(%esi, %ecx), %esi
    lea -1(%edi, %ecx), %edi
    std
    rep movsb
    cld
2:  mov 12(%esp), %eax
    pop %edi
    pop %esi
    ret
