#if canImport(SwiftUI) && canImport(UIKit) && (os(iOS) || os(Linux))
import Foundation
import ListwrightUIKit
import SwiftUI

/// A list, as a SwiftUI view.
///
/// ```swift
/// ListwrightView(selection: $selection) {
///   ListSection("inbox", items: mails) { mail in Text("Message \(mail.id)") }
///     .header(pinned: true) { Text("\(selection.count) selected") }
///     .onDelete { removed in mails.removeAll(where: removed.contains) }
/// }
/// .refreshable { await fetch() }
/// ```
///
/// It scrolls under the bars and keeps clear of the keyboard. Changes are animated unless the transaction disables
/// animations. Its own modifiers must come before those that any view has.
///
/// A bare view has the margins of a row of `List`, which are 16 points at the sides and 11 above and below. Apple does
/// not say whether a `NavigationLink` works inside a hosted row, so open rows from `onActivate`. An id in the selection
/// whose item has not come yet stays in the binding, and selects the item when it comes.
///
/// A body that runs again with the same arrays costs one pass over the sections and a refresh of the visible rows, and
/// cuts no animation short. An array that the body makes afresh is compared id by id.
///
/// The list follows the environment's `refreshable`, `editMode`, `disabled`, `scrollDisabled` and layout direction.
/// These modifiers of `List` do nothing here: `listRowSeparatorTint`, `listSectionSeparator` and its tint,
/// `listItemTint`, `listRowHoverEffect`, `badge`, `headerProminence`, `scrollIndicators`, `scrollBounceBehavior` and
/// `scrollDismissesKeyboard`.
public struct ListwrightView: View {
  var proxy: ListProxy?
  var selection: (source: BoundSelection.Source, mode: ListSelectionMode)?
  var scrolledRow: BoundRow.Source?
  var isEditing: Binding<Bool>?
  var position: Binding<ListPosition?>?
  /// It is nil if the app shows its descriptions through the proxy.
  var content: ListContent?
  var form: FormSource?
  /// The look of the sections in a list layout that have none. With one, their rows have margins too.
  var look: SectionLook?
  var settings: [AnyHashable: ListSetting] = [:]
  /// It is new for each run of the parent's body, and so tells that from a mere change of the safe area.
  let stamp: UUID = UUID()
  var setUpList: (ListScrollView) -> Void = { _ in }

  /// Creates a list that shows a description.
  ///
  /// - Parameters:
  ///   - proxy: Makes requests of the list, and reads it.
  ///   - selection: A set of ids, or one optional id. Only items whose ids are of that type can be selected, and the list is
  ///     styled as by `listStyle(.plain)`. Where ids repeat from one section to another, bind `ItemKey`s, which do neither.
  ///   - isEditing: Whether the list is in edit mode. Without it the list follows the environment's `editMode`.
  ///   - position: It is written whenever the list comes to rest, and the list goes to a position that is set.
  ///   - content: The sections.
  public init<Selection: ListSelectionValue>(
    _ proxy: ListProxy? = nil, selection: Binding<Selection>? = Binding<Set<ItemKey>>?.none,
    isEditing: Binding<Bool>? = nil,
    position: Binding<ListPosition?>? = nil, @ListBuilder content: () -> ListContent
  ) {
    (self.proxy, self.isEditing, self.position, self.content) = (proxy, isEditing, position, content())
    if Selection.SelectedID.self != ItemKey.self {
      (self.content, look) = (self.content?.selectingOnly(Selection.SelectedID.self), .separated)
    }
    guard let selection else { return }
    let source = BoundSelection.Source(selection.wrappedValue.selectedIDs) {
      selection.wrappedValue.selectedIDs = $0
    }
    self.selection = (source, Selection.holdsSeveralIDs ? .multiple : .single)
    // Edit mode would let the user select several.
    if !Selection.holdsSeveralIDs { settings = selectionLimit(1).settings }
  }

  /// Creates a list that shows a form. Keep the form in a `@State` property or in a model.
  public init<Model>(
    _ form: ListForm<Model>, @ListBuilder content: @escaping (ListForm<Model>) -> ListContent
  ) {
    self.form = FormSource(form, content: content)
    settings = setting(\.backgroundColor, to: .systemGroupedBackground).settings
  }

  /// Creates a list that shows whatever the proxy is given, as by `observe` or by a form's `show(in:)`.
  public init(showing proxy: ListProxy) {
    self.proxy = proxy
  }

  /// Sets what to do once before the list first shows, for what only UIKit can set.
  public func setUp(_ action: @escaping (ListScrollView) -> Void) -> ListwrightView {
    var view = self
    view.setUpList = action
    return view
  }

  /// The list, which reaches under the safe area unless it fits its content.
  public var body: some View {
    if settings[\ListScrollView.fittingLimit] == nil {
      GeometryReader { geometry in list(in: geometry.safeAreaInsets).ignoresSafeArea() }.stampingEnvironment()
    } else {
      list(in: nil).stampingEnvironment()
    }
  }

  private func list(in safeArea: EdgeInsets?) -> some View {
    ListRepresentable(view: self, safeArea: safeArea).id(proxy.map { ObjectIdentifier($0) } ?? form?.identity)
  }
}

private struct ListRepresentable: UIViewRepresentable {
  let view: ListwrightView
  let safeArea: EdgeInsets?

  func makeUIView(context: Context) -> ListHolder { ListHolder(view) }

  func updateUIView(_ holder: ListHolder, context: Context) {
    holder.list.outerSafeArea = safeArea.map { ListInsets($0) }
    holder.update(from: view, in: context.environment, during: context.transaction)
  }

  func sizeThatFits(_ proposal: ProposedViewSize, uiView holder: ListHolder, context: Context) -> CGSize? {
    holder.fittingSize(width: proposal.width, height: proposal.height)
  }

  static func dismantleUIView(_ holder: ListHolder, coordinator: ()) { holder.detach() }
}
#endif
