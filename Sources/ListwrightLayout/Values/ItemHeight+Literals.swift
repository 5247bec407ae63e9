extension ItemHeight: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// A number stands for a fixed height, as in `.list(height: 28)`.
  public init(integerLiteral points: Int) { self = .fixed(Double(points)) }

  /// A number stands for a fixed height.
  public init(floatLiteral points: Double) { self = .fixed(points) }
}
