agentscan_layer(signatures USES rules PRIVATE deps::re2)
