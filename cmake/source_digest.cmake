# Writes OUTPUT, which defines judge_source_digest() as a hash of the files that LIST names below
# FOLDER. It is the same for the same sources on every machine.
file(STRINGS "${LIST}" paths)
set(hashes "")
foreach(path IN LISTS paths)
  file(SHA1 "${FOLDER}/${path}" hash)
  string(APPEND hashes "${path} ${hash}\n")
endforeach()
string(SHA1 digest "${hashes}")
file(WRITE "${OUTPUT}" "#include <string_view>\n\nnamespace judge {\n"
  "std::string_view judge_source_digest() { return \"${digest}\"; }\n}\n")
