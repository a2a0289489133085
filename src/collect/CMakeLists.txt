agentscan_layer(collect USES model)
