agentscan_layer(prose USES rules PRIVATE deps::re2)
