agentscan_layer(workflows USES collect formats rules PRIVATE deps::re2)
