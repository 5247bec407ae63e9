extension SectionDescription {
  /// Reports the numbers that the section's modifiers found to be out of range.
  package func reportFaults(to log: DiagnosticLog) {
    for (cause, fix) in handlers.extras.faults {
      log.report(ListDiagnostic(section: role == .content ? id : nil, cause: cause, fix: fix))
    }
  }
}
