agentscan_layer(gate USES model)
