agentscan_tests(scan agentscan_pipeline agentscan_report agentscan_test_json deps::re2)
