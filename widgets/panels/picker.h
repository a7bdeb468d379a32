#pragma once

#include "model/core/ids.h"
#include "widgets/panels/labels.h"

#include <QComboBox>

namespace cpt {

/// Offers a choice in a combo box. The choice is a key, and so survives a change of the items.
class Picker : public QComboBox {
public:
    struct Item {
        QString title;
        QVariant key;
        QString tip; ///< Plain text.
        QIcon icon;
    };

    /// The box is wide enough for that many `letters` or, by default, for its items.
    explicit Picker(const QString &accessibleName, int letters = 0)
    {
        setAccessibleName(accessibleName);
        setMaxVisibleItems(20);
        setSizeAdjustPolicy(letters > 0 ? AdjustToMinimumContentsLengthWithIcon : AdjustToContents);
        setMinimumContentsLength(letters);
    }

    /// Replaces the items without a signal. Chooses the key `chosen`, or else the index `fallback`.
    void setItems(const QList<Item> &items, const QVariant &chosen, int fallback = 0)
    {
        const QSignalBlocker quiet(this);
        clear();
        for (const Item &item : items) {
            addItem(item.icon, item.title, item.key);
            setItemData(count() - 1, asToolTip(item.tip), Qt::ToolTipRole);
        }
        const int index = findData(chosen);
        setCurrentIndex(index >= 0 ? index : fallback);
    }
    void setItems(const QList<Item> &items) { setItems(items, currentData()); }

    template <typename Id>
    static QVariant keyOf(Id id)
    {
        return static_cast<uint>(id);
    }

    /// Returns the chosen id, or None. The items' keys must come from keyOf().
    template <typename Id>
    Id chosen() const
    {
        return currentIndex() < 0 ? Id::None : static_cast<Id>(currentData().toUInt());
    }
};

} // namespace cpt
