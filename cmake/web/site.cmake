# Lays out the static site, and tells the service worker what is in it.
cmake_policy(VERSION 3.20)
set(site "${BUILD}/site")
file(REMOVE_RECURSE "${site}")
file(COPY ${PAGE} "${BUILD}/molus.js" "${BUILD}/molus.wasm" "${ROOT}/packaging/molus.svg"
          "${ROOT}/datasets/demo/demo.game.json" DESTINATION "${site}")
foreach(side 192 512)
  execute_process(COMMAND rsvg-convert --width ${side} --output "${site}/molus-${side}.png" "${site}/molus.svg"
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND python3 "${ROOT}/cmake/web/page_texts.py" OUTPUT_FILE "${site}/texts.json"
                COMMAND_ERROR_IS_FATAL ANY)

# The demo film is fetched only when it is watched.
file(GLOB needed RELATIVE "${site}" "${site}/*")
list(REMOVE_ITEM needed worker.js)
file(COPY "${ROOT}/datasets/demo/demo.mp4" DESTINATION "${site}")

set(sizes "")
set(digests "")
foreach(name IN LISTS needed ITEMS demo.mp4 worker.js)
  file(SHA256 "${site}/${name}" digest)
  string(APPEND digests "${digest}")
  if(name IN_LIST needed)
    file(SIZE "${site}/${name}" size)
    list(APPEND sizes "\"${name}\": ${size}")
  endif()
endforeach()
list(JOIN sizes ", " sizes)
string(SHA256 version "${digests}")
file(READ "${site}/worker.js" worker)
file(WRITE "${site}/worker.js" "const BUILD = { version: \"${version}\", sizes: { ${sizes} } };\n${worker}")
