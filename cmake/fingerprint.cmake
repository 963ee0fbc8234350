# Writes OUTPUT: a C++ file with a hash of the sources and data under ROOT that could change how a play-test comes out.
# It leaves out only what is known not to, so that a new folder or kind of file cannot be forgotten.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/src/* ${ROOT}/data/*)
list(FILTER paths EXCLUDE REGEX "^src/(server|browser|host|markup)/|/handouts/|\\.(md|css)$")
# Editors and file managers leave these about.
list(FILTER paths EXCLUDE REGEX "/[.#]|~$|\\.(orig|rej|bak)$")
set(hashes "")
foreach(path IN LISTS paths)
  file(READ ${ROOT}/${path} text)
  # A checkout on Windows has other line endings.
  string(REPLACE "\r" "" text "${text}")
  string(SHA256 hash "${text}")
  string(APPEND hashes "${path} ${hash}\n")
endforeach()
string(SHA256 fingerprint "${hashes}")
string(SUBSTRING ${fingerprint} 0 16 fingerprint)
file(WRITE ${OUTPUT} "#include \"playtest/fingerprint.hpp\"
std::string_view grapeshot::build_fingerprint() { return \"${fingerprint}\"; }
")
