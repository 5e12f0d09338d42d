# Lays out the static site, and tells the service worker what is in it.
cmake_policy(VERSION 3.20)
set(site "${BUILD}/site")
file(REMOVE_RECURSE "${site}")
file(COPY ${PAGE} "${BUILD}/plain/molus.js" "${BUILD}/plain/molus.wasm" "${ROOT}/packaging/molus.svg"
          "${ROOT}/datasets/demo/demo.game.json" DESTINATION "${site}")
foreach(side 192 512)
  execute_process(COMMAND rsvg-convert --width ${side} --output "${site}/molus-${side}.png" "${site}/molus.svg"
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND "${PYTHON}" "${ROOT}/cmake/catalogues.py" page "${site}/texts.json" COMMAND_ERROR_IS_FATAL ANY)

# The demo film and the licences are fetched only when they are looked at.
file(GLOB needed RELATIVE "${site}" "${site}/*")
list(REMOVE_ITEM needed worker.js)
list(JOIN needed "\", \"" needed)
file(COPY "${ROOT}/datasets/demo/demo.mp4" "${BUILD}/licences.txt" DESTINATION "${site}")
# One script starts either build of the program.
execute_process(COMMAND cmp "${BUILD}/plain/molus.js" "${BUILD}/fused/molus.js" COMMAND_ERROR_IS_FATAL ANY)
configure_file("${BUILD}/fused/molus.wasm" "${site}/molus-fused.wasm" COPYONLY)

set(sizes "")
set(digests "")
file(GLOB files RELATIVE "${site}" "${site}/*")
foreach(name IN LISTS files)
  file(SHA256 "${site}/${name}" digest)
  string(APPEND digests "${digest}")
  file(SIZE "${site}/${name}" size)
  list(APPEND sizes "\"${name}\": ${size}")
endforeach()
list(JOIN sizes ", " sizes)
string(SHA256 version "${digests}")
file(READ "${site}/worker.js" worker)
file(WRITE "${site}/worker.js"
     "const BUILD = { version: \"${version}\", needed: [\"${needed}\"], sizes: { ${sizes} } };\n${worker}")
