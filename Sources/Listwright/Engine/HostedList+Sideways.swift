extension HostedList {
  /// How far the list is scrolled sideways, from its leading side. It is zero unless a section is broader than the list.
  ///
  /// A value that is set takes effect in the next frame, and is kept within the content.
  public var sidewaysOffset: Double {
    get {
      engine.willRead()
      return engine.parts.scrolling.sideways.offset
    }
    set { engine.parts.scrolling.sideways.scroll(to: newValue) }
  }
}
