agentscan_layer(skills USES bundle clients)
