mapwright_add_tests(core)
