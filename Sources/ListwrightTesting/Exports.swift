@_exported import Listwright
@_exported import ListwrightForms
@_exported import ListwrightTables
