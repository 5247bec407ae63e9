#if GTK
@_exported import Listwright
@_exported import ListwrightForms
@_exported import ListwrightTables
#endif
