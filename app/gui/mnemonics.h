#pragma once

class QMenu;

namespace cpt {

/// Whenever `menu` or one below it opens, an item whose letter is taken gets a free one, or none.
/// That holds in every language, and for items that come and go.
void keepMnemonicsApart(QMenu &menu);

} // namespace cpt
