#pragma once

#include "model/core/ids.h"
#include "widgets/panels/labels.h"

#include <QComboBox>

namespace cpt {

/// A combo box whose choice is a key, and so outlasts a change of its items.
class Picker : public QComboBox {
public:
    struct Item {
        QString title;
        QVariant key;
        QString tip; ///< This is plain text.
        QIcon icon;
    };

    /// It is as wide as so many `letters`, or by default as its items.
    explicit Picker(const QString &accessibleName, int letters = 0)
    {
        setAccessibleName(accessibleName);
        setMaxVisibleItems(20);
        setSizeAdjustPolicy(letters > 0 ? AdjustToMinimumContentsLengthWithIcon : AdjustToContents);
        setMinimumContentsLength(letters);
    }

    /// Emits no signal. The item at `fallback` is chosen if none has the key `chosen`.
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

    /// This is for items whose keys come from keyOf().
    template <typename Id>
    Id chosen() const
    {
        return currentIndex() < 0 ? Id::None : static_cast<Id>(currentData().toUInt());
    }
};

} // namespace cpt
