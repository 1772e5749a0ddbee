# Run as a script: writes OUTPUT, a C++ table of the FILES (NAME=PATH items).
set(table "")
set(data "")
set(count 0)
foreach(item IN LISTS FILES)
  string(REGEX MATCH "^([^=]*)=(.*)$" _ "${item}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND data "static const char File${count}[] = \"${bytes}\";\n")
  string(APPEND table "  {\"${name}\", {File${count}, sizeof File${count} - 1}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"irgate/harness/support/Embedded.h\"\n${data}"
     "static const irgate::EmbeddedFile Table[] = {\n${table}};\n"
     "llvm::ArrayRef<irgate::EmbeddedFile> irgate::embeddedFiles() { return Table; }\n")
