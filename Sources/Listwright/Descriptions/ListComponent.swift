/// Anything that can stand in a list's description. Conform a type to reuse a group of sections.
///
/// ```swift
/// struct MailSections: ListComponent {
///   let mails: [Mail]
///
///   var listContent: ListContent {
///     ListSection("letters", items: mails.filter { !$0.isAdvert })
///     ListSection("adverts", items: mails.filter { $0.isAdvert })
///   }
/// }
/// ```
@MainActor
public protocol ListComponent {
  /// The sections that this stands for.
  @ListBuilder var listContent: ListContent { get }
}
