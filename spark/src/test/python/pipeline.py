"""Trains, tunes, saves and scores from PySpark. Run from the project's root, with the jar in --jars and --py-files."""

import tempfile

from org.tubes.spark import TubesClassifier, TubesModel
from pyspark.ml import Pipeline, PipelineModel
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.tuning import CrossValidator, ParamGridBuilder
from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
loans = spark.read.csv("examples/loans.csv", header=True, inferSchema=True)

model = TubesClassifier(labelCol="outcome", scoreCol="score", options=["cost=default=2"]).fit(loans)
print(model.show())
assert model.classes == ["default", "repaid"]
scored = model.transform(loans).select("prediction", "score", "probability")
scored.show(3)

numeric = loans.withColumn("label", (loans.outcome == "default").cast("double")).drop("outcome")
tubes = TubesClassifier()
grid = ParamGridBuilder().addGrid(tubes.maxConditions, [1, 20]).build()
tuned = CrossValidator(estimator=tubes, estimatorParamMaps=grid, evaluator=BinaryClassificationEvaluator()).fit(numeric)
print("AUC", tuned.avgMetrics)
assert tuned.avgMetrics[1] > tuned.avgMetrics[0] > 0.5

with tempfile.TemporaryDirectory() as folder:
    model.toFile(spark, f"{folder}/model.json")
    opened = TubesModel.fromFile(spark, f"{folder}/model.json").setParams(scoreCol="score")
    assert opened.transform(loans).select(*scored.columns).collect() == scored.collect()

    Pipeline(stages=[TubesClassifier(maxColumns=3)]).save(f"{folder}/plan")
    fitted = Pipeline.load(f"{folder}/plan").fit(numeric)
    fitted.save(f"{folder}/fitted")
    assert PipelineModel.load(f"{folder}/fitted").transform(numeric).collect() == fitted.transform(numeric).collect()
print("PySpark agrees")
