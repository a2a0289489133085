agentscan_tests(base agentscan_base)
