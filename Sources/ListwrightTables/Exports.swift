@_exported import Listwright
