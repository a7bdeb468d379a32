#pragma once

#include "app/session/import_question.h"
#include "model/core/result_table.h"

#include <QCoreApplication>

namespace cpt {

/// Describes a preview in words. The results are plain text, and may quote the capture.
class ImportWording {
    Q_DECLARE_TR_FUNCTIONS(ImportWording)

public:
    static QString headline(ImportQuestion question, const Preview &preview);
    static QString advice(ImportQuestion question, const Preview &preview);

    /// Returns the format, and each source with its framing.
    static QString findings(const Preview &preview);

    /// Returns the worst few problems, one on each line.
    static QString problems(const Preview &preview, const std::vector<Path> &inputs);

    static ResultTable table(const Preview &preview);
    static QString content(const Preview::Row &row, const Catalog &catalog);

    static QString formatName(std::string_view format);
    static QString kindName(PortKind kind);
    static QString address(const StimulusPort &port);

private:
    static QString action(EventKind kind);
};

} // namespace cpt
