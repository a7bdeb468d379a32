#pragma once

#include "decode/common/options.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace cpt {

/// Shows the fields for the options that concern a whole capture.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionForm(const DecodeOptions &initial, QWidget *parent = nullptr);

    /// Puts the fields into `options`. Returns what is wrong with them, if anything.
    QString readInto(DecodeOptions &options) const;

    void focusClockRate();

signals:
    void changed();

private:
    void browseSymbols();

    DecodeOptions m_initial;
    QComboBox *m_format;
    QLineEdit *m_traceIds;
    QLineEdit *m_clockRate;
    QComboBox *m_board;
    QLineEdit *m_symbols;
};

} // namespace cpt
