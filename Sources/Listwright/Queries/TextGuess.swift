import Foundation

/// Guesses the natural order of many texts, so that the real comparison, which takes microseconds, has only to check it.
///
/// It learns the order of the alphabet from that comparison, so it follows the user's locale. A wrong guess, as for
/// letters that sort as two, costs time and never changes the result.
struct TextGuess {
  /// Learning an alphabet takes more comparisons than sorting fewer texts than this does.
  private static let fewestTexts: Int = 200
  /// How many scalars of a text are looked at.
  private static let longest: Int = 256

  /// Each scalar's place in the alphabet, whatever its case and accents. It is zero for one that the order ignores.
  private var weights: [UInt32]

  /// The indices of some texts, nearly in their natural order.
  static func order(of texts: [String], isCancelled: () -> Bool) -> [Int32] {
    var order = [Int32](0..<Int32(texts.count))
    guard texts.count >= fewestTexts else { return order }
    let guess = TextGuess(texts, isCancelled: isCancelled)
    var (keys, starts): ([UInt32], [Int]) = ([], [0])
    for text in texts {
      guess.appendKey(of: text, to: &keys)
      starts.append(keys.count)
    }
    order.mergeSort(isCancelled: isCancelled) { [keys, starts] first, second in
      var (left, right) = (starts[first], starts[second])
      while keys[left] == keys[right] && keys[left] != 0 { (left, right) = (left + 1, right + 1) }
      return keys[left] < keys[right]
    }
    return order
  }

  private init(_ texts: [String], isCancelled: () -> Bool) {
    func precedes(_ first: String, _ second: String) -> Bool {
      NaturalOrder().compare(first, second) == .orderedAscending
    }
    var (weights, scalars): ([UInt32], [Unicode.Scalar]) = (Array(repeating: 0, count: 128), [])
    for text in ["0"] + texts {
      for scalar in text.unicodeScalars.prefix(Self.longest) {
        let index = Int(scalar.value)
        if index >= weights.count { weights += repeatElement(0, count: index + 1 - weights.count) }
        if weights[index] == 0 { scalars.append(scalar) }
        weights[index] = 1
      }
    }
    var order = [Int32](0..<Int32(scalars.count))
    order.mergeSort(isCancelled: isCancelled) { precedes(String(scalars[$0]), String(scalars[$1])) }
    var (weight, previous): (UInt32, String?) = (0, nil)
    for scalar in order.map({ scalars[Int($0)] }) where !isCancelled() {
      // A scalar is ignored, or is the same letter as the one before it, if what follows it decides the order.
      let letter = String(scalar)
      let isIgnored = precedes(letter + "a", "b") && precedes("b", letter + "c")
      if !isIgnored {
        if previous.map({ precedes($0 + "b", letter + "a") }) ?? true { weight += 1 }
        previous = letter
      }
      weights[Int(scalar.value)] = isIgnored ? 0 : weight
    }
    self.weights = weights
  }

  /// Appends the weights of a text, and then a zero. A number becomes the weight of "0", its length and its digits.
  private func appendKey(of text: String, to keys: inout [UInt32]) {
    var lengthIndex: Int?
    for scalar in text.unicodeScalars.prefix(Self.longest) {
      guard ("0"..."9").contains(scalar) else {
        lengthIndex = nil
        if weights[Int(scalar.value)] != 0 { keys.append(weights[Int(scalar.value)]) }
        continue
      }
      if lengthIndex == nil {
        keys.append(max(weights[Int(UInt8(ascii: "0"))], 1))
        keys.append(1)
        lengthIndex = keys.count - 1
      }
      guard let lengthIndex, scalar != "0" || keys[lengthIndex] > 1 else { continue }
      keys[lengthIndex] += 1
      keys.append(scalar.value)
    }
    keys.append(0)
  }
}
