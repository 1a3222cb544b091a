"""The Processing provider: the same work for the toolbox, the modeller, batch mode and qgis_process."""
