# The engine as WebAssembly: engine.wasm, and engine.mjs to load it. web/build-site.mjs bundles both into the page.
grapeshot_module(browser OBJECT USES host)

add_executable(engine)
target_link_libraries(engine PRIVATE browser embind)
set_target_properties(engine PROPERTIES SUFFIX .mjs)
# With no `eval` the page can have a strict content security policy.
target_link_options(engine PRIVATE --no-entry -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=4MB
                    -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
                    -Wno-version-check)

# Every visitor has to fetch the engine, so the preset builds for size. Play-tests spend much of their time in these.
foreach(module planning chance muskets)
  target_compile_options(${module} PRIVATE -Os)
endforeach()
