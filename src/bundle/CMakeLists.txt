agentscan_layer(bundle USES collect formats PRIVATE deps::unpack_z)
