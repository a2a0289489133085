agentscan_layer(clients USES collect formats rules)
