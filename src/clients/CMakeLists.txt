agentscan_layer(clients USES collect formats rules PRIVATE deps::re2)
