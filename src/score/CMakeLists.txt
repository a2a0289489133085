agentscan_layer(score USES model)
