agentscan_layer(vet USES collect prose rules
  PRIVATE agentscan_conduct agentscan_signatures agentscan_skills)
