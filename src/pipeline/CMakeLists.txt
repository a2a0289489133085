agentscan_layer(pipeline USES collect rules gate PRIVATE agentscan_analyze agentscan_score agentscan_vet)
