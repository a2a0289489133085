agentscan_layer(workflows USES collect formats rules)
