/// The sections of a description. It can stand for "these, but for a few" without copying the rest.
struct SectionList: RandomAccessCollection {
  private let sections: [SectionDescription]
  private let exceptions: [Int: SectionDescription]

  init(_ sections: [SectionDescription], except exceptions: [Int: SectionDescription] = [:]) {
    self.sections = sections
    self.exceptions = exceptions
  }

  var startIndex: Int { 0 }
  var endIndex: Int { sections.count }

  subscript(index: Int) -> SectionDescription {
    exceptions.isEmpty ? sections[index] : exceptions[index] ?? sections[index]
  }
}
