extension UICollectionView {
  public func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    makers[identifier] = { (cellClass as? UIView.Type)?.instantiate(frame: .zero) }
  }

  public func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
    makers[identifier] = {
      let objects = nib?.instantiate(withOwner: nil) ?? []
      let own = (objects.first as? UICollectionReusableView)?.reuseIdentifier
      Runtime.require(objects.count == 1, "A registered nib has more than one top-level object.")
      Runtime.require(own == nil || own == identifier, "A nib's reuse identifier is not the registered one.")
      return objects.first as? UIView
    }
  }

  public func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String,
    withReuseIdentifier identifier: String
  ) {
    register(viewClass, forCellWithReuseIdentifier: "\(elementKind)/\(identifier)")
  }

  public func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  {
    if let cell = store.reconfigured, cell.reuseIdentifier == identifier { return cell }
    guard let index = store.pool.firstIndex(where: { $0.reuseIdentifier == identifier }) else {
      return make(identifier) ?? UICollectionViewCell()
    }
    let cell = store.pool.remove(at: index)
    (cell.isSelected, cell.isHighlighted) = (false, false)
    cell.prepareForReuse()
    return cell
  }

  public func dequeueReusableSupplementaryView(
    ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView {
    make("\(elementKind)/\(identifier)") ?? UICollectionReusableView()
  }

  private func make<View: UICollectionReusableView>(_ identifier: String) -> View? {
    let view = makers[identifier]?() as? View
    Runtime.require(view != nil, "No \(View.self) is registered as \(identifier).")
    view?.reuseIdentifier = identifier
    return view
  }
}
