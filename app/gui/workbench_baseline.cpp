// The parts of Workbench that open a second capture to compare with.
#include "app/gui/banner.h"
#include "app/gui/workbench.h"
#include "widgets/panels/comparison_panel.h"

#include <QTabWidget>

namespace cpt {

void Workbench::compareWith(OpenRequest request)
{
    if (!m_baselineLoader) {
        m_baselineLoader = std::make_unique<Loader>();
        m_baselineBanner = Banner::addFor(*this);
        connect(m_baselineBanner, &Banner::cancelled, m_baselineLoader.get(), &Loader::cancel);
        connect(m_baselineLoader.get(), &Loader::progressed, m_baselineBanner,
                &Banner::setProgress);
    }
    Loader *loader = m_baselineLoader.get();
    loader->disconnect(this);
    connect(loader, &Loader::failed, this, [this] { m_baselineBanner->hide(); });
    connect(loader, &Loader::failed, this, &Workbench::failed);
    connect(loader, &Loader::opened, this, &Workbench::adoptBaseline);
    // A baseline is read as its config says, with no dialog.
    connect(loader, &Loader::asked, this, [loader, request](const ResolvedRequest &resolved) {
        OpenRequest answered = request;
        answered.answers = ImportAnswers{resolved.import.options};
        loader->open(std::move(answered));
    });
    m_baselineBanner->showProgress(tr("Opening the baseline…"));
    loader->open(std::move(request));
}

void Workbench::adoptBaseline(std::shared_ptr<Session::Connections> connections)
{
    m_baselineBanner->hide();
    setBaseline(std::make_unique<Session>(std::move(connections)));
}

void Workbench::setBaseline(std::unique_ptr<Session> baseline)
{
    m_baseline = std::move(baseline);
    connect(m_baseline.get(), &Session::failed, this, &Workbench::failed);
    m_comparison->setBaseline(*m_baseline);
    m_drawer->setTabVisible(Comparison, true);
    showTab(Comparison);
    emit message({});
    emit baselineChanged();
}

} // namespace cpt
