import Listwright

/// The notice that is shown at the edge of a list that loads in pages.
enum PagingNotice: Equatable {
  case loading
  case failed(String)
  case finished(String)

  init(_ state: PageLoader.State?, whenFinished text: String) {
    switch state {
    case .failed(let error): self = .failed("\(error)")
    case .finished: self = .finished(text)
    default: self = .loading
    }
  }
}
