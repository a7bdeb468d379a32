#pragma once

class QMenu;

namespace cpt {

/// Whenever `menu` or a submenu opens, gives each item whose mnemonic clashes a free letter, or
/// none. This works in every language, and for items that come and go.
void keepMnemonicsApart(QMenu &menu);

} // namespace cpt
