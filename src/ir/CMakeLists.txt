agentscan_layer(ir USES base model)
