agentscan_layer(prose USES rules)
