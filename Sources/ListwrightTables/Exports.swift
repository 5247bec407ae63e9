@_exported import Listwright

@_exported import struct ListwrightForms.DateParts
