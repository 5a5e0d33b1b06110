mapwright_add_tests(core)
# The tests take far longer to optimise than to run.
target_compile_options(core-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
