/// What every row takes from its form.
struct FormSettings {
  let isEnabled: Bool
  let conventions: FormConventions
}
