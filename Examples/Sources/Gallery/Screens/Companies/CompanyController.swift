import Listwright

/// Shows a company as one row, or as two while it is open. Only the controller knows whether it is open.
final class CompanyController: SectionController {
  private var isExpanded: Bool = false
  private let onTap: (Company) -> Void

  init(onTap: @escaping (Company) -> Void) { self.onTap = onTap }

  func section(for company: Company, in context: SectionContext) -> some ListComponent {
    ListSection(context.id) {
      ListRow(CompanySummary(company: company, isExpanded: isExpanded), id: "summary")
        .height(.fixed(60))
        .onSelect { [self] in
          isExpanded.toggle()
          context.update()
          onTap(company)
        }
      if isExpanded {
        ListRow(CompanyLogo(company: company), id: "logo").height(.fixed(70)).transition(.slide)
      }
    }
  }
}
