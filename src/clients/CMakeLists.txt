agentscan_layer(clients USES collect formats rules signatures PRIVATE deps::re2)
