/* An ATmega1284P. Everything but code is copied to RAM at reset. */
SECTIONS {
  .text 0 : { KEEP(*(.vectors)) *(.text .text.* .progmem*) . = ALIGN(2); }
  DataImage = .;
  .data 0x800100 : AT(DataImage) {
    DataBegin = .;
    *(.data .data.* .rodata .rodata.*)
    __init_array_start = .; KEEP(*(.init_array .ctors)) __init_array_end = .;
    __fini_array_start = .; KEEP(*(.fini_array .dtors)) __fini_array_end = .;
    __start___minfo = .; *(__minfo) __stop___minfo = .;
    *(.bss .bss.* COMMON)
    DataEnd = .;
  }
  ASSERT(DataEnd < 0x803100, "no room for the data in 12 KB of RAM")
  ASSERT(DataImage + SIZEOF(.data) < 0x10000, "no room for the code in 64 KB")
  /* The back end names these so as to pull in avr-libc's start-up code. */
  __do_copy_data = 0; __do_clear_bss = 0;
  __do_global_ctors = 0; __do_global_dtors = 0;
}
